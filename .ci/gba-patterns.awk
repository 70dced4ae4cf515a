# Reads a linker script and then the linker's maps. Each pattern that begins with `.text.*` must match code that
# came from one of its rule's files and went to its rule's output section.

function expression_of(glob) {
  gsub(/\./, "[.]", glob)
  gsub(/\*/, ".*", glob)
  gsub(/\?/, ".", glob)
  return "^" glob "$"
}

# The script. A rule is FILES(PATTERN...) or FILES(EXCLUDE_FILE(FILES) PATTERN...).
NR == FNR {
  if ($1 ~ /^\./ && / : /) output = $1
  gsub(/EXCLUDE_FILE\([^)]*\)/, "")
  gsub(/\(/, "( ")
  gsub(/\)/, " ")
  for (field = 1; field <= NF; field++) {
    if ($field ~ /\($/) files = substr($field, 1, length($field) - 1)
    if ($field !~ /^\.text\.\*/) continue
    names[++count] = "line " FNR ": " $field
    wanted[count] = expression_of(output " " files ":[(]" $field "[)]")
  }
  next
}

# The maps. After four numbers comes an output section, or FILE:(SECTION) for what went into it.
$5 ~ /^\.[a-z]+$/ { output = $5 }
/:\(\.text\./ {
  sub(/^ *[^ ]+ +[^ ]+ +[^ ]+ +[^ ]+ +/, "")
  for (pattern = 1; pattern <= count; pattern++) if ((output " " $0) ~ wanted[pattern]) placed[pattern]++
}

END {
  for (pattern = 1; pattern <= count; pattern++) {
    if (placed[pattern]) continue
    print "error: this pattern places nothing, at " names[pattern] >"/dev/stderr"
    failed = 1
  }
  if (!count) print "error: the script has no patterns to check" >"/dev/stderr"
  if (failed || !count) exit 1
  print "each of the " count " patterns places code"
}
