"""What answers each request, deadline and failed message."""
