# Turns a listing of the public API into one line for each item, and for each trait of a grouped impl.

{ sub(/^ +/, "") }

/^impl/ && match($0, /\{[A-Za-z, ]+\}/) {
  count = split(substr($0, RSTART + 1, RLENGTH - 2), traits, ", ")
  for (place = 1; place <= count; place++) print substr($0, 1, RSTART - 1) traits[place] substr($0, RSTART + RLENGTH)
  next
}

{ print }
