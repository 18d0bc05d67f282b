"""`majlis doctor --live`: tries, in a test chat, what the platforms do not document."""
