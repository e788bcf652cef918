"""What every WebSocket shares. An app subclasses `PlayerConsumer` and adds to `hooks.sockets`."""
