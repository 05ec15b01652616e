//! Numbers for people to read.

/// Three significant figures, or the whole part if that is longer.
pub(crate) fn figure(value: f64) -> String {
    match value {
        99.95.. => with_commas(value.round() as u64),
        9.995.. => format!("{value:.1}"),
        0.0995.. => format!("{value:.2}"),
        _ => format!("{value:.3}"),
    }
}

pub(crate) fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// A time, with its number written by `number`.
pub(crate) fn time(nanoseconds: f64, number: fn(f64) -> String) -> String {
    let (size, unit) = match nanoseconds {
        999.5e6.. => (1e9, "s"),
        999.5e3.. => (1e6, "ms"),
        999.5.. => (1e3, "µs"),
        _ => (1.0, "ns"),
    };
    format!("{} {unit}", number(nanoseconds / size))
}

/// A round number on an axis.
pub(crate) fn tick(value: f64) -> String {
    if value >= 0.99 { with_commas(value.round() as u64) } else { (value as f32).to_string() }
}
