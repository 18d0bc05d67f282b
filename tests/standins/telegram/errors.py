"""The Bot API's refusals."""


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        super().__init__(description)
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class ProxyPage(ApiError):
    """Not from Telegram, but from something on the way to it."""


class BadRequest(ApiError):
    def __init__(self, reason, **parameters):
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class Malformed(BadRequest):
    """A call that no state of any chat would excuse."""


class TooManyRequests(ApiError):
    def __init__(self, seconds):
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def require(condition, reason):
    if not condition:
        raise Malformed(reason)
