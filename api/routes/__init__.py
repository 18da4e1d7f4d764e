"""One file a topic: parse, call the domain, return."""
