/* What both programs need of the system: the locale, and where their own files are. */
#pragma once

#include <glib.h>

#include "host/config.h"

void bw_host_init_locale (void);

/* Finds one of our folders from where the program is: `built` within the build folder that it
 * runs from, or else `installed`, moved along with the installation. */
char *bw_host_find_folder (const char *built, const char *installed);
/* Keeps a search's resident memory close to what it has counted. */
void bw_host_init_memory (void);
