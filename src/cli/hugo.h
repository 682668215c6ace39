// Where Hugo will publish the picture that lies beside a post.
#ifndef ROLLMAP_CLI_HUGO_H
#define ROLLMAP_CLI_HUGO_H

#include <stdbool.h>

// Whether the post is the page of its folder, so that its picture stays beside it.
bool hugo_is_bundle_page(const char *post_path);
// The address of the post's folder, as in "/posts/", if that lies in the content of a Hugo site.
// Otherwise NULL. The caller frees it.
char *hugo_folder_url(const char *post_path);

#endif
