import pytest

from tests.public_data import NO_OPENAPI, OPENAPI
from tests.wire.limits import Refusal, check_shape


@pytest.mark.skipif(not OPENAPI, reason=NO_OPENAPI)
def test_requests_are_checked_against_the_openapi_file():
    check_shape("MessageCreateRequest", {"content": "Hand #1"})
    with pytest.raises(Refusal, match="content"):
        check_shape("MessageCreateRequest", {"content": ["Hand #1"]})
