// Undoes what a word processor or a web page does to a file's own signs. Both work in place.
#ifndef ROLLMAP_PARSE_TYPOGRAPHY_H
#define ROLLMAP_PARSE_TYPOGRAPHY_H

// Also straightens curly quotes round a value that holds one of YAML's signs.
void tidy_yaml(char *text);
// What is within a string stays as it is.
void tidy_json(char *text);

#endif
