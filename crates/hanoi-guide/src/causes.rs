//! The table of mistakes, in the very words that `check` and `judge` use.

use hanoi_check::Cause;

pub(crate) const BEGIN: &str = "<!-- begin causes -->\n";
pub(crate) const END: &str = "<!-- end causes -->";

pub(crate) fn refreshed(page: String) -> String {
    let Some(((before, _), (_, after))) = page.split_once(BEGIN).zip(page.split_once(END)) else {
        return page;
    };
    let plain = |text: &str| text.replace('*', "\\*").replace('<', "&lt;");
    let row = |cause: &Cause| {
        format!("| `{}` | {} | {} |\n", cause.id(), plain(cause.explanation()), plain(cause.fix()))
    };
    let rows: String = Cause::ALL.iter().map(row).collect();
    format!(
        "{before}{BEGIN}\n| cause | what happened | the fix |\n| --- | --- | --- |\n{rows}\n{END}{after}"
    )
}
