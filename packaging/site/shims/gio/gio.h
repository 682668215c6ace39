// Of GIO, Pango needs only the list model.
#pragma once

#define __GIO_GIO_H_INSIDE__
#include <gio/glistmodel.h>
