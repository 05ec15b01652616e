//! Awkward destinations. Twenty disks are enough to take the zero-copy path.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use hanoi_output::Format;
use rustix::pipe::{SpliceFlags, splice};
use rustix::process::{Pid, Signal, kill_process};

use crate::run::{after, assert_refused, hanoi, printed, success};

fn expected() -> String {
    printed("solve 20 --solver recursive")
}

fn solve_into(output: impl Into<Stdio>) -> Child {
    hanoi("solve 20").stdout(output).spawn().unwrap()
}

fn assert_delivers(mut child: Child, reader: impl Read) {
    assert!(io::read_to_string(reader).unwrap() == expected());
    assert!(child.wait().unwrap().success());
}

struct Slow<R, F>(R, F);

impl<R: Read, F: FnMut()> Read for Slow<R, F> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.1();
        sleep(Duration::from_micros(200));
        let limit = into.len().min(9973);
        self.0.read(&mut into[..limit])
    }
}

#[test]
fn a_non_blocking_pipe_with_a_slow_reader() {
    let (reader, writer) = io::pipe().unwrap();
    rustix::io::ioctl_fionbio(&writer, true).unwrap();
    assert_delivers(solve_into(writer), Slow(reader, || {}));
}

#[test]
fn a_writer_that_is_stopped_and_continued_mid_call() {
    let (reader, writer) = io::pipe().unwrap();
    let child = solve_into(writer);
    let pid = Pid::from_child(&child);
    let disturb =
        || [Signal::STOP, Signal::CONT].into_iter().for_each(|s| kill_process(pid, s).unwrap());
    assert_delivers(child, Slow(reader, disturb));
}

#[test]
fn a_reader_that_splices_onward() {
    let ((near, writer), (far, onward)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let child = solve_into(writer);
    std::thread::spawn(move || {
        while splice(&near, None, &onward, None, 1 << 20, SpliceFlags::empty()).unwrap() > 0 {}
    });
    assert_delivers(child, Slow(far, || {}));
}

#[test]
fn a_non_blocking_socket() {
    let (reader, writer) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    assert_delivers(solve_into(OwnedFd::from(writer)), reader);
}

#[test]
fn appending_keeps_what_was_there() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(b"before\n").unwrap();
    let appending = File::options().append(true).open(&file).unwrap();
    assert!(solve_into(appending).wait().unwrap().success());
    let appending = File::options().append(true).open(&file).unwrap();
    success(hanoi("solve 1 -o /dev/stdout").stdout(appending).output().unwrap());
    assert!(fs::read_to_string(&file).unwrap() == format!("before\n{}1 3\n", expected()));
}

#[test]
fn tight_limits_only_turn_the_fast_path_off() {
    for limit in ["ulimit -f 1", "ulimit -n 6"] {
        assert!(success(after(limit, "solve 20").output().unwrap()) == expected(), "{limit}");
    }
}

#[test]
fn a_full_disk_is_named() {
    for arguments in ["solve 3", "solve 20", "count 5", "compare 1", "completions bash", "--help"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_refused(&hanoi(arguments).stdout(full).output().unwrap(), "No space left");
    }
    assert_refused(&hanoi("solve 3 -o /dev/full").output().unwrap(), "No space left");
}

#[test]
fn a_refused_or_killed_run_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moves");
    fs::write(&path, "old").unwrap();

    for mut command in [hanoi("solve 64 -o moves"), after("ulimit -f 1", "solve 20 -o moves")] {
        let output = command.current_dir(&folder).output().unwrap();
        assert_refused(&output, "there is room for only");
        assert_refused(&output, "through a pipe");
    }
    let mut command = hanoi("solve 29 --solver greedy -o moves");
    let mut child = command.current_dir(&folder).spawn().unwrap();
    while figure_of(&child, "io", "wchar:") < 1 << 20 {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it could be killed");
        sleep(Duration::from_millis(1));
    }
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert!(!child.wait().unwrap().success());

    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn an_answer_that_cannot_fit_is_refused_before_it_begins() {
    let many_lines = "10000\n".repeat(500);
    for (problem, input) in
        [("boj-1914", "20"), ("programmers-12946", "15"), ("uva-10254", &many_lines)]
    {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("input"), input).unwrap();
        let mut command = after("ulimit -f 8", &format!("answer {problem} <input >output"));
        assert_refused(&command.current_dir(&folder).output().unwrap(), "there is room for only");
        assert_eq!(fs::read(folder.path().join("output")).unwrap(), b"");
    }
}

#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    symlink("target", &link).unwrap();
    let solve = |disks| success(hanoi(&format!("solve {disks} -o")).arg(&link).output().unwrap());

    solve(2);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    solve(1);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "1 3\n");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_fifo_is_written_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fifo");
    rustix::fs::mkfifoat(rustix::fs::CWD, &path, 0o600.into()).unwrap();
    assert_delivers(hanoi("solve 20 -o").arg(&path).spawn().unwrap(), File::open(&path).unwrap());
}

/// The number after `key` in one of a process's files under `/proc`.
fn figure_of(child: &Child, file: &str, key: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap();
    text.split_once(key).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// What its memory files hold. They are never mapped, so its resident size leaves them out.
fn bytes_in_memory_files(child: &Child) -> u64 {
    let open_files = fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap();
    // A file may be closed while we look.
    let size = |path: PathBuf| {
        let is_memory_file = fs::read_link(&path).ok()?.to_str()?.starts_with("/memfd:");
        is_memory_file.then_some(fs::metadata(path).ok()?.len())
    };
    open_files.filter_map(|file| size(file.ok()?.path())).sum()
}

/// Starts an endless listing, and calls `watch` after each of its first 50 MiB.
fn while_listing(arguments: &str, mut watch: impl FnMut(&Child)) {
    let mut child = hanoi(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let mut text = child.stdout.take().unwrap();
    for _ in 0..50 {
        assert_eq!(io::copy(&mut text.by_ref().take(1 << 20), &mut io::sink()).unwrap(), 1 << 20);
        watch(&child);
    }
    drop(text);
    assert!(child.wait().unwrap().success());
}

#[test]
fn memory_stays_under_16_mib_in_every_format() {
    let mut has_seen_memory_files = false;
    for format in Format::ALL {
        for puzzle in ["64", "1000 --pegs 4"] {
            while_listing(&format!("solve {puzzle} --format {format}"), |child| {
                let in_files = bytes_in_memory_files(child);
                let bytes = (figure_of(child, "status", "VmHWM:") << 10) + in_files;
                assert!(bytes < 16 << 20, "{puzzle} as {format} took {bytes} bytes");
                has_seen_memory_files |= in_files > 0;
            });
        }
    }
    assert!(has_seen_memory_files);
}

#[test]
fn blocks_reach_a_pipe_without_being_copied() {
    // Linux counts the bytes that a process copies out with `write`, and none that it splices.
    let copied = |arguments: &str| {
        let mut bytes = 0;
        while_listing(arguments, |child| bytes = figure_of(child, "io", "wchar:"));
        bytes
    };
    assert!(copied("solve 64 --solver bits") > 49 << 20);
    for format in Format::ALL.iter().filter(|format| !format.is_numbered()) {
        let bytes = copied(&format!("solve 64 --format {format}"));
        assert!(bytes < 5 << 20, "{format} copied {bytes} bytes");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_file_reaches_the_disk_before_it_takes_the_old_ones_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut strace = std::process::Command::new("strace");
    strace.args(["-e", "trace=fsync,/rename", crate::run::HANOI, "solve", "3", "-o", "moves"]);
    let calls = String::from_utf8(strace.current_dir(&folder).output().unwrap().stderr).unwrap();
    assert!(calls.find("fsync(").unwrap() < calls.find("rename").unwrap(), "{calls}");
}

#[test]
#[ignore = "slow"]
fn endless_wrong_runs_take_little_memory() {
    for (disks, run) in [(3, "A B\nA C\nB C\n"), (64, "A C\nA B\nA B\n"), (1000, "A C\n")] {
        for heading in ["Again:".into(), format!("n = {disks}")] {
            // The limit is on all the data that the process maps, in KiB.
            let mut check = after("ulimit -d 65536", &format!("check {disks}"));
            let mut yes = std::process::Command::new("yes");
            let mut yes =
                yes.arg(format!("{run}{heading}")).stdout(Stdio::piped()).spawn().unwrap();
            let output = check.stdin(yes.stdout.take().unwrap()).output().unwrap();
            drop(check);
            yes.wait().unwrap();
            let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(said.contains("did not end"), "{disks}, {heading}: {said}");
        }
    }
}
