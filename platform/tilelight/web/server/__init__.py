"""The ASGI server's parts: HTTP on threads, sockets on the event loop."""
