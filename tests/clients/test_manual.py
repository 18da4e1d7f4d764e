import re

from api.http.problems import STATUS_OF
from tests.clients.steps import MANUAL


def test_the_manual_lists_every_error_code_beside_its_status():
    rows = re.findall(r"^\| (\d{3}(?:, \d{3})*) \| (.*)", MANUAL, re.MULTILINE)
    for refusal, status in STATUS_OF.items():
        listed = [statuses for statuses, codes in rows if f"`{refusal.code}`" in codes]
        assert str(status) in "".join(listed), refusal.code
