"""Numbers written in Chinese, as dates and headings have them."""

import re

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")}
_DIGITS |= {"〇": 0, "○": 0, "兩": 2, "两": 2}
CHINESE_NUMBER = f"[{''.join(_DIGITS)}十]{{1,4}}"


def in_digits(text: str) -> str:
    """二〇二六 becomes 2026, and 二十五 becomes 25."""
    return re.sub(CHINESE_NUMBER, _digits, text)


def _digits(number: re.Match[str]) -> str:
    tens, has_ten, units = number[0].partition("十")
    written = f"{tens or '一'}{units or '零'}" if has_ten else tens
    return "".join(str(_DIGITS.get(digit, digit)) for digit in written)
