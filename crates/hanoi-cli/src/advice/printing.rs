//! The slow ways to print in each language.

use hanoi_judge::Language;

/// What sends each line to the system by itself, and what to write in its place.
pub(crate) fn flushing(language: Option<Language>) -> &'static str {
    match language {
        Some(Language::C) => "a flush per line (leave out fflush and setbuf)",
        Some(Language::Cpp) => "a flush per line (write '\\n', not endl)",
        Some(Language::Rust) => "a flush per line (println! does one: use a BufWriter)",
        Some(Language::Java) => {
            "a flush per line (System.out.println does one: use a StringBuilder)"
        }
        Some(Language::Python | Language::PyPy) => "a flush per line (leave out flush=True and -u)",
        Some(Language::JavaScript) => {
            "a console.log per move (collect the lines, and log them joined)"
        }
        _ => "a flush per line (use a buffer)",
    }
}

/// The usual reason why a long list of moves takes too long.
pub(crate) fn slow_printing(language: Option<Language>) -> &'static str {
    match language {
        Some(Language::Java) => {
            "a flush per line (System.out.println), or String +=, which copies all the text each \
             time (append to a StringBuilder, and print it once)"
        }
        Some(Language::Python | Language::PyPy) => {
            "a print per move (collect the lines, and print them joined)"
        }
        _ => flushing(language),
    }
}

/// For a program that ends well, though its output is missing or stops short.
pub(crate) fn last_flush(language: Option<Language>) -> String {
    let how = match language {
        Some(Language::Java) => ": call flush() or close() on a BufferedWriter or a PrintWriter",
        Some(Language::Rust) => ": process::exit does not flush a BufWriter",
        _ => "",
    };
    format!("If it prints through a buffer, flush that before the program ends{how}.")
}
