"""Discord's errors, by their JSON codes."""

ERRORS = {
    0: (401, "401: Unauthorized"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40003: (400, "You are opening direct messages too fast"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body: Attachment data not found"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class Refusal(Exception):
    def __init__(self, status, body, headers=None):
        super().__init__(body["message"])
        self.status, self.body, self.headers = status, body, headers or {}


class Malformed(Refusal):
    """A call that no correct bot makes."""

    def __init__(self, reason):
        super().__init__(400, {"code": 50035, "message": f"Invalid Form Body: {reason}"})


def error(code):
    """The error with this JSON code, or else with this 5xx status."""
    if code not in ERRORS:
        return Refusal(code, {"code": 0, "message": "The server is in trouble"})
    status, message = ERRORS[code]
    return Refusal(status, {"code": code, "message": message})


def too_fast(seconds, *, scope="user", code=0):
    body = {
        "message": "You are being rate limited.",
        "retry_after": seconds,
        "global": scope == "global",
        "code": code,
    }
    headers = {"Via": "1.1 google", "Retry-After": str(int(seconds) + 1)}
    return Refusal(429, body, headers | {"X-RateLimit-Scope": scope})
