"""Checking a record against the kinds that the test's site offers."""

from dicehall.engine import record as records
from domain.kinds.registry import KINDS


def verify(record, commitment=None, kind=None):
    records.verify(kind or KINDS[record.kind], record, commitment)
