//! The languages that a source file may be in. Each is one record.

use std::ffi::OsString;
use std::path::Path;

/// A language that judges take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// CPython.
    Python,
    /// Java.
    Java,
    /// JavaScript, under Node.
    JavaScript,
    /// C.
    C,
    /// C++.
    Cpp,
    /// Rust.
    Rust,
    /// Python under PyPy, which only a command can ask for.
    PyPy,
}

/// In its commands, a word in capitals stands for a path or a name that the build fills in.
/// A flag that defines `BOJ` is used only for Baekjoon's problems.
pub(crate) struct Description {
    endings: &'static [&'static str],
    /// What else shows the language in a command.
    interpreters: &'static [&'static str],
    /// It compiles the file, or checks its syntax.
    pub(crate) build: &'static str,
    pub(crate) run: &'static str,
    /// A source that any working compiler builds.
    pub(crate) trivial_source: &'static str,
    pub(crate) extra: Option<Extra>,
}

/// What Baekjoon gives a slower language. It multiplies a limit by the first number, and adds the second.
pub(crate) struct Extra {
    pub(crate) seconds: [u64; 2],
    pub(crate) megabytes: [u64; 2],
    pub(crate) in_words: &'static str,
}

const COMPILED: Description = Description {
    endings: &[],
    interpreters: &[],
    build: "",
    run: "BINARY",
    trivial_source: "int main() {}",
    extra: None,
};

impl Language {
    const ALL: [Self; 7] =
        [Self::C, Self::Cpp, Self::Rust, Self::Java, Self::Python, Self::JavaScript, Self::PyPy];

    pub(crate) const fn description(self) -> Description {
        match self {
            Self::C => Description {
                endings: &["c"],
                build: "gcc -O2 -std=gnu11 -w -DONLINE_JUDGE -DBOJ SOURCE -o BINARY -lm",
                ..COMPILED
            },
            Self::Cpp => Description {
                endings: &["cpp", "cc", "cxx", "c++"],
                build: "g++ -O2 -std=gnu++2a -w -DONLINE_JUDGE -DBOJ SOURCE -o BINARY",
                ..COMPILED
            },
            Self::Rust => Description {
                endings: &["rs"],
                build: "rustc -O --edition 2021 --crate-name main -Awarnings SOURCE -o BINARY",
                trivial_source: "fn main() {}",
                ..COMPILED
            },
            Self::Java => Description {
                endings: &["java"],
                interpreters: &["jar"],
                build: "javac -encoding UTF-8 -nowarn -d FOLDER SOURCE",
                run: "java -Xss16m -Xmn32m -XX:+UseSerialGC -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -cp FOLDER CLASS",
                trivial_source: "",
                extra: Some(Extra {
                    seconds: [2, 1],
                    megabytes: [2, 16],
                    in_words: "Java gets twice the time plus 1 s, and twice the memory plus 16 MB",
                }),
            },
            Self::Python => Description {
                endings: &["py"],
                interpreters: &["python"],
                build: if cfg!(windows) {
                    "python -I -m py_compile SOURCE"
                } else {
                    "python3 -I -m py_compile SOURCE"
                },
                run: if cfg!(windows) { "python DRIVER SOURCE" } else { "python3 DRIVER SOURCE" },
                trivial_source: "",
                extra: Some(Extra {
                    seconds: [3, 2],
                    megabytes: [2, 32],
                    in_words: "Python gets three times the time plus 2 s, and twice the memory plus 32 MB",
                }),
            },
            Self::PyPy => Description {
                endings: &[],
                interpreters: &["pypy"],
                extra: Some(Extra {
                    seconds: [3, 2],
                    megabytes: [2, 128],
                    in_words: "PyPy gets three times the time plus 2 s, and twice the memory plus 128 MB",
                }),
                ..Self::Python.description()
            },
            Self::JavaScript => Description {
                endings: &["js", "mjs", "cjs"],
                interpreters: &["node", "nodejs"],
                build: "node --check SOURCE",
                // In KB. With more than the system's 8 MB, Node would crash, and not report an overflow.
                run: "node --stack-size=4096 DRIVER SOURCE",
                trivial_source: "",
                extra: Some(Extra {
                    seconds: [3, 2],
                    megabytes: [2, 0],
                    in_words: "Node gets three times the time plus 2 s, and twice the memory",
                }),
            },
        }
    }

    /// Tells the language of a command that Baekjoon gives more room, from an interpreter's name or a
    /// script's ending.
    pub fn of(command: &[OsString]) -> Option<Self> {
        command.iter().find_map(|word| {
            let name = Path::new(word).file_name()?.to_str()?.to_lowercase();
            let name = name
                .trim_end_matches(".exe")
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
            let last = name.rsplit('.').next()?;
            Self::ALL.into_iter().find(|language| {
                let Description { endings, interpreters, .. } = language.description();
                !interpreters.is_empty()
                    && (endings.contains(&last) || interpreters.contains(&last))
            })
        })
    }

    /// Tells the language of a source file from its ending.
    pub fn of_source(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        Self::ALL.into_iter().find(|language| language.description().endings.contains(&&*ending))
    }
}
