//! How many disks each kind of number can count for.

use hanoi_draw::canvas::{ACCENT, BLUE, Canvas, INK};

pub(super) fn draw() -> String {
    let kinds = [
        ("32-bit int", i32::MAX.count_ones()),
        ("double", f64::MANTISSA_DIGITS),
        ("64-bit signed", i64::MAX.count_ones()),
        ("64-bit unsigned", u64::BITS),
        ("128-bit unsigned", u128::BITS),
    ];
    let x = |disks: u32| 130.0 + 2.1 * f64::from(disks);
    let mut canvas =
        Canvas::new((440.0, 230.0), "The most disks that each kind of number counts exactly");
    for (row, (name, disks)) in (0..).zip(kinds) {
        let y = 56.0 + 32.0 * f64::from(row);
        canvas.text((66.0, y), 14.0, INK, name);
        canvas.rect(((x(0) + x(disks)) / 2.0, y), (x(disks) - x(0), 22.0), BLUE, INK);
        canvas.text((x(disks) + 20.0, y), 14.0, INK, &disks.to_string());
    }
    canvas.line((x(100), 36.0), (x(100), 202.0), ACCENT, 2.0);
    canvas.text((x(100), 22.0), 14.0, ACCENT, "Baekjoon 1914 asks for 100");
    canvas.text((x(50), 214.0), 13.0, INK, "the most disks whose count is exact");
    canvas.finish()
}
