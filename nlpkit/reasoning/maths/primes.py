"""Factors and primes. Small numbers are done by trial division, which spares them SymPy's import."""

from collections import Counter

from nlpkit.expression import TooBigError

SMALL = 10**8
MAX_FACTORED_DIGITS = 18
MAX_TESTED_DIGITS = 100
MAX_PRIME_INDEX = 10_000


def factorize(number: int) -> dict[int, int]:
    """Each prime factor of a positive number with its exponent, in order.

    >>> factorize(360)
    {2: 3, 3: 2, 5: 1}
    """
    if number >= 10**MAX_FACTORED_DIGITS:
        raise TooBigError(f"a number to factorize may have at most {MAX_FACTORED_DIGITS} digits")
    if number > SMALL:
        from sympy import factorint

        return {int(prime): int(power) for prime, power in sorted(factorint(number).items())}
    factors: Counter[int] = Counter()
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor:
            divisor += 1 + divisor % 2
        else:
            factors[divisor] += 1
            number //= divisor
    return dict(factors + Counter({number: int(number > 1)}))


def divisors(number: int) -> list[int]:
    found = [1]
    for prime, power in factorize(number).items():
        found = [divisor * prime**exponent for divisor in found for exponent in range(power + 1)]
    return sorted(found)


def is_prime(number: int) -> bool:
    if number >= 10**MAX_TESTED_DIGITS:
        raise TooBigError(f"a number to test may have at most {MAX_TESTED_DIGITS} digits")
    if number > SMALL:
        from sympy import isprime

        return bool(isprime(number))
    return number > 1 and number in factorize(number)


def next_prime(number: int, step: int = 1) -> int | None:
    """The nearest prime above a number, or below it if the step is -1."""
    number = max(number + step, 2) if step > 0 else number + step
    while number > 1 and not is_prime(number):
        number += step
    return number if number > 1 else None


def first_primes(count: int) -> list[int]:
    if count > MAX_PRIME_INDEX:
        raise TooBigError(f"primes are counted up to the {MAX_PRIME_INDEX:,}th")
    limit = 15 + count * (count.bit_length() + 1)  # past the nth prime, which is below n (ln n + ln ln n)
    sieve = bytearray([1]) * limit
    for number in range(2, int(limit**0.5) + 1):
        sieve[number * number :: number] = bytes(len(range(number * number, limit, number)))
    return [number for number in range(2, limit) if sieve[number]][:count]
