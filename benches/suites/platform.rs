//! The calls that only Linux has. The limits use none of the code that they are a limit for.

pub(crate) use system::*;

#[cfg(target_os = "linux")]
mod system {
    use std::fs::{self, File};
    use std::io::{self, PipeWriter, Write};

    use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, splice};

    pub(crate) const CAN_SPLICE: bool = true;

    /// Gives every contestant the pipe that `hanoi` would ask for.
    pub(crate) fn enlarge(pipe: &PipeWriter) {
        let _ = fcntl_setpipe_size(pipe, 1 << 20);
    }

    pub(crate) fn splice_repeatedly(
        chunk: &[u8],
        mut left: usize,
        pipe: &PipeWriter,
    ) -> io::Result<()> {
        let mut pages =
            File::from(rustix::fs::memfd_create("limit", rustix::fs::MemfdFlags::CLOEXEC)?);
        pages.write_all(&chunk[..left.min(chunk.len())])?;
        while left > 0 {
            left -= splice(
                &pages,
                Some(&mut 0),
                pipe,
                None,
                left.min(chunk.len()),
                SpliceFlags::empty(),
            )?;
        }
        Ok(())
    }

    pub(crate) fn peak_resident_bytes() -> Option<u64> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let kib: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kib << 10)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::io::{self, PipeWriter};

    pub(crate) const CAN_SPLICE: bool = false;

    pub(crate) fn enlarge(_pipe: &PipeWriter) {}

    pub(crate) fn splice_repeatedly(
        _chunk: &[u8],
        _left: usize,
        _pipe: &PipeWriter,
    ) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn peak_resident_bytes() -> Option<u64> {
        None
    }
}
