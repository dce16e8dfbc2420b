"""The local page: forms and proofreading, as a thin front end on `jobs`."""
