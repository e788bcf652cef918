import redis

from support.servers import Redis
from tilelight.web import optional_redis


def test_a_connection_that_redis_has_closed_costs_no_command():
    with Redis() as server, redis.Redis.from_url(server.url) as operator:
        assert optional_redis.client(server.url).incr("calls") == 1
        assert operator.client_kill_filter(_type="normal", skipme=True) == 1
        assert optional_redis.client(server.url).incr("calls") == 2
