"""The kinds of body that are not JSON. Naming one in a route puts its media type in the OpenAPI description."""

from fastapi.responses import Response, StreamingResponse


class Svg(Response):
    media_type = "image/svg+xml"


class JsonLines(Response):
    media_type = "application/x-ndjson"


class Markdown(Response):
    media_type = "text/markdown"


class EventStream(StreamingResponse):
    media_type = "text/event-stream"
