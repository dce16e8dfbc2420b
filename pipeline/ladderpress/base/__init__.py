"""What all the rest shares: errors, whole-or-nothing writes, folders, progress and seeding."""
