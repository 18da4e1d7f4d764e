"""Who is online, and which nodes are serving."""
