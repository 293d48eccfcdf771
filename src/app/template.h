/* Binds several children or callbacks of a widget's template in one statement. */
#pragma once

#include <gtk/gtk.h>

/* Binds up to eight children to the fields of `Type` that have the same names as their ids. */
#define BW_BIND_CHILDREN(klass, Type, ...) BW_APPLY (BW_BIND_CHILD, klass, Type, __VA_ARGS__)
/* Binds up to eight functions under their own names. */
#define BW_BIND_CALLBACKS(klass, ...) BW_APPLY (BW_BIND_CALLBACK, klass, , __VA_ARGS__)

#define BW_BIND_CHILD(klass, Type, id)                                                             \
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), Type, id)
#define BW_BIND_CALLBACK(klass, unused, func)                                                      \
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), func)

/* Expands to `f (a, b, x)` for each further argument x. The arguments push the BW_EACH_n for their
 * number into the ninth place. */
#define BW_APPLY(f, a, b, ...)                                                                     \
  BW_NINTH (__VA_ARGS__, BW_EACH_8, BW_EACH_7, BW_EACH_6, BW_EACH_5, BW_EACH_4, BW_EACH_3,         \
            BW_EACH_2, BW_EACH_1, )                                                                \
  (f, a, b, __VA_ARGS__)
#define BW_NINTH(x1, x2, x3, x4, x5, x6, x7, x8, ninth, ...) ninth
#define BW_EACH_1(f, a, b, x) f (a, b, x)
#define BW_EACH_2(f, a, b, x, ...) f (a, b, x), BW_EACH_1 (f, a, b, __VA_ARGS__)
#define BW_EACH_3(f, a, b, x, ...) f (a, b, x), BW_EACH_2 (f, a, b, __VA_ARGS__)
#define BW_EACH_4(f, a, b, x, ...) f (a, b, x), BW_EACH_3 (f, a, b, __VA_ARGS__)
#define BW_EACH_5(f, a, b, x, ...) f (a, b, x), BW_EACH_4 (f, a, b, __VA_ARGS__)
#define BW_EACH_6(f, a, b, x, ...) f (a, b, x), BW_EACH_5 (f, a, b, __VA_ARGS__)
#define BW_EACH_7(f, a, b, x, ...) f (a, b, x), BW_EACH_6 (f, a, b, __VA_ARGS__)
#define BW_EACH_8(f, a, b, x, ...) f (a, b, x), BW_EACH_7 (f, a, b, __VA_ARGS__)
