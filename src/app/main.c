#include "app/application.h"
#include "host/host.h"

int
main (int argc, char **argv)
{
  bw_host_init_locale ();
  bw_host_init_memory ();

  g_autoptr (BwApplication) application = bw_application_new (G_APPLICATION_DEFAULT_FLAGS);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
