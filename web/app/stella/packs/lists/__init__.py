"""Word lists as people type, paste and save them. Only the editor of a word pack needs this."""
