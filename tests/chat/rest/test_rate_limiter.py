from bot.chat.rest.rate_limiter import RateLimiter


async def test_tickets_that_were_called_off_do_not_pile_up_behind_one_that_waits():
    limiter, slots = RateLimiter(), []
    while (first := limiter.ticket(can_wait=True)).done():
        slots.append(first.result())
    for _ in range(5000):
        limiter.ticket(can_wait=True).set_result(None)
    assert sum(limiter.queue_depths) < 300
    slots[0].give_back()
    assert first.done()
