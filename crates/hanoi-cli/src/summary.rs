//! A count too long to read, in a few lines.

use indicatif::HumanCount;

use crate::terminal::counted;

const SHOWN_DIGITS: usize = 20;
/// A year of 365.25 days.
const YEAR: f64 = 31_557_600.0;
const UNITS: [(f64, &str); 4] =
    [(YEAR, "years"), (86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];

pub(crate) fn summary(digits: &str) -> String {
    let shown = digits.len().min(SHOWN_DIGITS);
    format!(
        "digits: {}\nfirst:  {}\nlast:   {}\nAt one move a second, the moves take {}.\n",
        HumanCount(digits.len() as u64),
        &digits[..shown],
        &digits[digits.len() - shown..],
        as_time(digits),
    )
}

fn as_time(seconds: &str) -> String {
    // No float holds the whole number, so the leading digits and the power of ten go separately.
    let (leading, rest) = seconds.split_at(seconds.len().min(SHOWN_DIGITS));
    let leading: f64 = leading.parse().expect("a count is digits");
    match UNITS.iter().find(|&&(length, _)| leading >= length) {
        None => counted(seconds, "second"),
        Some((length, unit)) if leading < 1000.0 * YEAR => {
            format!("about {:.1} {unit}", leading / length)
        }
        Some(_) if rest.is_empty() => {
            format!("about {} years", HumanCount((leading / YEAR).round() as u64))
        }
        Some(_) => {
            let years = format!("{:.2e}", leading / YEAR);
            let (figures, power) = years.split_once('e').expect("the format has an exponent");
            format!(
                "about {figures} x 10^{} years",
                rest.len() + power.parse::<usize>().expect("it is over a year")
            )
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_of_every_size() {
        for (seconds, expected) in [
            ("0", "0 seconds"),
            ("1", "1 second"),
            ("1023", "about 17.1 minutes"),
            ("1048575", "about 12.1 days"),
            ("18446744073709551615", "about 584,542,046,091 years"),
            ("1267650600228229401496703205375", "about 4.02 x 10^22 years"),
        ] {
            assert_eq!(super::as_time(seconds), expected);
        }
    }
}
