//! A whole number as programs print it, whether in their output or pasted after `--my-answer`.

/// `-5`, `1,514,285,714,288`, `1_000`, `3068.00` or `1.5142e+12`. None for `3068.5`.
pub(crate) fn whole(text: &str) -> Option<i128> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (units, decimals) = number.split_once('.').unwrap_or((number, ""));
    // `1,51` is a slip, or has a decimal comma.
    if units.split(',').skip(1).any(|group| group.len() != 3) {
        return None;
    }
    let decimals = decimals.trim_end_matches('0');
    let digits: i128 = [units, decimals].concat().replace([',', '_'], "").parse().ok()?;
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len() as u32)?;
    digits.checked_mul(10_i128.checked_pow(zeros)?)
}
