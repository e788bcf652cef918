"""The server, its middleware, static files, caches, rate limits, sockets and pushes."""
