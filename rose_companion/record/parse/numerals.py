"""Numbers written in Chinese, as dates and headings have them."""

import re

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")}
_DIGITS |= {"〇": 0, "○": 0, "兩": 2, "两": 2}
CHINESE_NUMBER = f"[{''.join(_DIGITS)}十]{{1,4}}"


def in_digits(text: str) -> str:
    """Write Chinese numbers in digits: 二〇二六 becomes 2026, and 二十五 becomes 25."""
    return re.sub(CHINESE_NUMBER, _number_in_digits, text)


def _number_in_digits(match: re.Match[str]) -> str:
    numerals = match[0]
    if "十" in numerals:  # 十 is "ten". A 1 before it and a 0 after it are left unwritten.
        tens, _, units = numerals.partition("十")
        numerals = (tens or "一") + (units or "零")
    return "".join(str(_DIGITS.get(numeral, numeral)) for numeral in numerals)
