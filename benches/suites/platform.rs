//! The calls that only Linux has. The limits use none of the code that they are a limit for.

pub(crate) use system::*;

#[cfg(target_os = "linux")]
mod system {
    use std::fs::{self, File};
    use std::io::{self, PipeWriter, Write};

    use anyhow::{Context, Result};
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

    /// How far `work` raises the process's resident memory.
    pub(crate) fn memory_added_by<T>(work: impl FnOnce() -> Result<T>) -> Result<u64> {
        // This makes Linux forget the peak so far.
        fs::write("/proc/self/clear_refs", "5")?;
        let before = resident_peak()?;
        work()?;
        Ok(resident_peak()?.saturating_sub(before))
    }

    fn resident_peak() -> Result<u64> {
        let status = fs::read_to_string("/proc/self/status")?;
        let kib = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
        Ok(kib.context("Linux gives no peak")?.parse::<u64>()? << 10)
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

    pub(crate) fn memory_added_by<T>(
        _work: impl FnOnce() -> anyhow::Result<T>,
    ) -> anyhow::Result<u64> {
        anyhow::bail!("memory is measured only on Linux")
    }
}
