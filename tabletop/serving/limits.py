"""How much the server lets a browser, or anything else on the network, ask of it."""

# Connections of any kind. macOS gives an app 256 open files. A browser has six, besides its socket.
MOST_CONNECTIONS = 140
MOST_CONNECTIONS_EACH = 80
BACKLOG = 64
# Sockets, in all and from one address.
MOST_SOCKETS = 64
MOST_SOCKETS_EACH = 40

MOST_REQUEST_BYTES = 32_000
# To send a request, and then to be answered, which may mean waiting for the painter.
REQUEST_SECONDS = 10.0
ANSWER_SECONDS = 90.0
HELLO_SECONDS = 10.0

# A longer message is refused in words. One that is over the second limit is not even read.
MOST_MESSAGE_LENGTH = 16_000
MOST_MESSAGE_BYTES = 64_000
# Pings and parts of messages count too.
MESSAGES_A_SECOND = 60
MESSAGES_AT_ONCE = 240

# A browser is dropped once this much is waiting to go to it, or one message has waited this long.
MOST_QUEUED_LENGTH = 8_000_000
SEND_SECONDS = 30.0
PING_SECONDS = 10.0
PONG_SECONDS = 15.0
# For the last messages to go, when a socket is closed and when the whole server is.
PARTING_SECONDS = 3.0
CLOSING_SECONDS = 0.5
