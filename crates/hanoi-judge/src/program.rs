//! From a source file to a command that runs it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use hanoi_check::Encoding;
use hanoi_core::escaped;
use tempfile::TempDir;

use crate::compiler::{CompileError, Compiler, without_folder};
use crate::environment::copy_version_files;
use crate::input::read_text;
use crate::language::Description;
use crate::source::lines::{opens_a_file, without_comments, without_declared_encoding};
use crate::source::{driver, java};
use crate::{Error, Language, Problem, Runner};

/// Something that can be run. What was built for it is removed when it is dropped.
#[derive(Debug)]
pub struct Program {
    command: Vec<OsString>,
    language: Option<Language>,
    folder: Option<TempDir>,
    opens_a_file: bool,
    /// The commands that would build and run it in the user's own folder.
    by_hand: Vec<Vec<OsString>>,
}

/// What the capitals in a language's commands stand for.
struct Places {
    folder: PathBuf,
    source: PathBuf,
    driver: Option<PathBuf>,
    class: Option<String>,
    is_on_baekjoon: bool,
}

impl Program {
    /// A program and its arguments, as they are.
    pub fn of_command(command: Vec<OsString>) -> Self {
        Self {
            language: Language::of(&command),
            folder: None,
            opens_a_file: false,
            by_hand: vec![command.clone()],
            command,
        }
    }

    /// Compiles a copy of the file as a judge would, or checks its syntax.
    ///
    /// If the problem asks for a function, a file that only defines one gets a driver.
    pub fn build(
        runner: &Runner,
        path: &Path,
        language: Language,
        encoding: Encoding,
        problem: Option<Problem>,
    ) -> Result<Result<Self, CompileError>, Error> {
        let unreadable = |reason| Error::Source { path: escaped(&path.to_string_lossy()), reason };
        let source =
            File::open(path).and_then(|file| read_text(file, encoding)).map_err(unreadable)?;
        let source =
            if language == Language::Python { without_declared_encoding(&source) } else { source };
        let code = without_comments(&source, language);
        let folder = runner.new_folder()?;
        copy_version_files(folder.path()).map_err(Error::temporary)?;
        let copy = folder.path().join(name_of_copy(path, &code, language));
        fs::write(&copy, &source).map_err(Error::temporary)?;
        let wants_function = problem.is_some_and(Problem::wants_json);
        let driver = wants_function.then(|| driver::needed_by(&code, language)).flatten();
        let write = |(name, text)| {
            fs::write(folder.path().join(name), text).map(|()| folder.path().join(name))
        };
        let driver = driver.map(write).transpose().map_err(Error::temporary)?;

        let recipe = language.description();
        let is_on_baekjoon = problem.is_some_and(Problem::is_on_baekjoon);
        let mut places = Places {
            folder: folder.path().into(),
            source: copy,
            driver,
            class: None,
            is_on_baekjoon,
        };
        let mut build = places.fill(recipe.build);
        if matches!(language, Language::C | Language::Cpp) {
            // Its own headers lie beside the original.
            let original = std::path::absolute(path).map_err(unreadable)?;
            build.extend(["-iquote".into(), original.with_file_name("").into()]);
        }
        let compiler = Compiler { runner, command: &build, folder: folder.path(), original: path };
        if let Some(error) = compiler.build(&places.source, recipe.trivial_source)? {
            return Ok(Err(error));
        }
        if language == Language::Java {
            places.class = java::main_class(folder.path());
            if places.class.is_none() {
                return Ok(Err(CompileError { message: "No class has a `main` method.".into() }));
            }
        }

        let command = places.fill(recipe.run);
        let by_hand = places.by_hand(path, language);
        Ok(Ok(Self {
            command,
            language: Some(language),
            folder: Some(folder),
            opens_a_file: opens_a_file(&code),
            by_hand,
        }))
    }

    /// Adds arguments to the command that runs it.
    pub fn with_arguments(mut self, arguments: &[OsString]) -> Self {
        for command in [&mut self.command].into_iter().chain(self.by_hand.last_mut()) {
            command.extend_from_slice(arguments);
        }
        self
    }

    /// What runs it, for as long as it is not dropped.
    pub fn command(&self) -> &[OsString] {
        &self.command
    }

    /// The temporary folder that a source file was built in, and should run in. A command has none.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_ref().map(TempDir::path)
    }

    /// Its language, where that is known.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// Whether its source seems to use a file of its author's, even on a judge.
    pub fn opens_a_file(&self) -> bool {
        self.opens_a_file
    }

    /// The commands that build it, if any do, and then run it. There are none if it needs a driver.
    pub fn by_hand(&self) -> &[Vec<OsString>] {
        &self.by_hand
    }

    /// A message of its own, without the temporary folder in the paths.
    pub fn tidied(&self, message: &str) -> String {
        self.folder().map_or(message.into(), |folder| without_folder(message, folder))
    }
}

impl Places {
    /// The commands that build and run the original file.
    fn by_hand(self, original: &Path, language: Language) -> Vec<Vec<OsString>> {
        let Description { build, run, .. } = language.description();
        let steps = match language {
            _ if self.driver.is_some() => Vec::new(),
            // This form does not mind what the file is called.
            Language::Java if self.source.file_name() != original.file_name() => {
                vec!["java SOURCE"]
            }
            Language::Python | Language::PyPy | Language::JavaScript => vec![run],
            Language::C | Language::Cpp | Language::Rust | Language::Java => vec![build, run],
        };
        let looks_like_a_flag = original.to_string_lossy().starts_with(['-', '@']);
        let source = Path::new(if looks_like_a_flag { "." } else { "" }).join(original);
        let here = Self { folder: ".".into(), source, ..self };
        steps.into_iter().map(|step| here.fill(step)).collect()
    }

    fn fill(&self, command: &str) -> Vec<OsString> {
        let binary = self.folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let word = |word| match word {
            "FOLDER" => Some(self.folder.clone().into()),
            "SOURCE" => Some(self.source.clone().into()),
            "BINARY" => Some(binary.clone().into()),
            "DRIVER" => self.driver.clone().map(Into::into),
            "CLASS" => self.class.clone().map(Into::into),
            flag if flag.contains("BOJ") && !self.is_on_baekjoon => None,
            plain => Some(plain.into()),
        };
        command.split(' ').filter_map(word).collect()
    }
}

/// Compilers mind the case of a file's ending, and Java's minds the whole name.
fn name_of_copy(original: &Path, code: &str, language: Language) -> PathBuf {
    if language == Language::Java
        && let Some(name) = java::file_name(code)
    {
        return name.into();
    }
    let ending = original.extension().unwrap_or_default().to_ascii_lowercase();
    Path::new(original.file_name().unwrap_or_default()).with_extension(ending)
}
