// What the key and a game say of the courses in a space. It is composed from where they lie, so it
// stays true when the map is turned.
#ifndef ROLLMAP_DESCRIBE_COURSE_WORDS_H
#define ROLLMAP_DESCRIBE_COURSE_WORDS_H

#include "describe/phrases.h"
#include "model/map.h"

typedef struct CourseWords CourseWords;

CourseWords *course_words_new(const Map *map);
void course_words_free(CourseWords *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CourseWords, course_words_free)

// Returns the sentences for one space. What holds for a whole course is said only in one room
// that says little else, or with `is_alone` in any.
GPtrArray *describe_courses_in(const CourseWords *words, int space, bool is_alone,
                               const Phrases *phrases);

#endif
