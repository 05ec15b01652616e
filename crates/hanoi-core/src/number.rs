//! Whole numbers, grouped or not.

use std::ops::RangeInclusive;

use crate::excerpt;

const MAX_LISTED: usize = 100;

/// Why a text is not the number that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// There is no text.
    #[error("the number is empty")]
    Empty,
    /// It has a minus sign.
    #[error("{0} is negative")]
    Negative(String),
    /// It is a fraction, or no number at all.
    #[error("`{0}` is not a whole number")]
    NotWhole(String),
    /// It is below this least value.
    #[error("{0} is too small: the least is {1}")]
    TooSmall(String, u128),
    /// It is above this greatest value.
    #[error("{0} is too large: the limit is {1}")]
    TooLarge(String, u128),
    /// It is a range that ends before it begins.
    #[error("`{0}` runs backwards: put the smaller number first")]
    Backward(String),
    /// It is a list that is too long.
    #[error("`{0}` is more than {MAX_LISTED} numbers")]
    TooMany(String),
}

/// The digits of a whole number of any size, such as `1000`, `1_000` or `1,000`.
pub fn digits_of(text: &str) -> Result<String, NumberError> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let groups: Vec<_> = unsigned.split([',', '_']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    // Much of the world writes one and a half as `1,5`, which must not be read as 15.
    let commas_mark_thousands = !unsigned.contains(',')
        || (groups[0].len() <= 3
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3));

    if text.is_empty() {
        Err(NumberError::Empty)
    } else if !groups.iter().all(is_digits) || !commas_mark_thousands {
        Err(NumberError::NotWhole(excerpt(text)))
    } else if text.starts_with('-') {
        Err(NumberError::Negative(excerpt(text)))
    } else {
        Ok(groups.concat())
    }
}

/// A whole number within `range`, written as for [`digits_of`].
pub fn whole_number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, NumberError>
where
    T: Into<u128> + TryFrom<u128> + PartialOrd + Copy,
{
    let number = digits_of(text)?.parse::<u128>().ok().and_then(|wide| T::try_from(wide).ok());
    match number {
        Some(number) if range.contains(&number) => Ok(number),
        Some(number) if number < *range.start() => {
            Err(NumberError::TooSmall(excerpt(text.trim()), (*range.start()).into()))
        }
        _ => Err(NumberError::TooLarge(excerpt(text.trim()), (*range.end()).into())),
    }
}

/// Numbers and ranges with commas between them, such as `8,12` or `5..25`. A range includes both its ends.
pub fn number_list(text: &str, limits: RangeInclusive<u32>) -> Result<Vec<u32>, NumberError> {
    let mut numbers = Vec::new();
    for part in text.split(',') {
        let (first, last) =
            part.split_once("..=").or(part.split_once("..")).unwrap_or((part, part));
        let (first, last) =
            (whole_number(first, limits.clone())?, whole_number(last, limits.clone())?);
        if first > last {
            return Err(NumberError::Backward(excerpt(part.trim())));
        }
        numbers.extend((first..=last).take(MAX_LISTED + 1));
        if numbers.len() > MAX_LISTED {
            return Err(NumberError::TooMany(excerpt(text.trim())));
        }
    }
    Ok(numbers)
}
