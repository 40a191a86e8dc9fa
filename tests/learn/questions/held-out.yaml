# Model-labelled questions, each with the facts that answer it, or [] if none does.
# For measuring only: do not read it, list its misses or fit to it.
{}
