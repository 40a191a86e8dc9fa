"""The interval that goes with a measured share."""

from math import sqrt

# For 95%.
Z = 1.96


def wilson(share: float, total: int) -> tuple[float, float]:
    middle = share + Z**2 / (2 * total)
    reach = Z * sqrt(share * (1 - share) / total + (Z / (2 * total)) ** 2)
    scale = 1 + Z**2 / total
    return max(0, (middle - reach) / scale), (middle + reach) / scale
