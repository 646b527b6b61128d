"""One module per public function. Each joins the layers below it, and the command line calls it."""
