use clap::CommandFactory;
use clap_complete::Shell;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi completions bash > ~/.local/share/bash-completion/completions/hanoi
  hanoi completions fish | source")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "hanoi", &mut script);
        crate::output::print(script)
    }
}
