/* Starts Python, and passes messages between it and the page.
 *
 * The build starts Python, and the page goes on from a snapshot of its memory.
 * A message is a run of bytes. Each one, in either direction, lies in the same buffer.
 */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "allocator.c"

#define EXPORT(name) __attribute__((export_name(name)))

/* Hands the page a message. The page puts its answer in the buffer, and returns the size. */
__attribute__((import_module("page"), import_name("send")))
int page_send(const char *message, int size);

static char *buffer, *library;

EXPORT("reserve") char *reserve(int size) {
    free(buffer);
    return buffer = calloc(size + 1, 1);
}

EXPORT("buffer") char *get_buffer(void) { return buffer; }

static PyObject *send(PyObject *module, PyObject *message) {
    char *bytes;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(message, &bytes, &size) < 0) return NULL;
    size = page_send(bytes, size);
    return PyBytes_FromStringAndSize(buffer, size);
}

static PyObject *init_page(void) {
    static PyMethodDef methods[] = {{"send", send, METH_O}, {NULL}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_page", NULL, -1, methods};
    return PyModule_Create(&module);
}

/* The build writes modules.h, with a line of MODULE(name, function) for each C module. */
#define MODULE(name, function) PyObject *function(void);
#include "modules.h"
#undef MODULE

#define MODULE(name, function) {name, function},
struct _inittab _PyImport_Inittab[] = {
#include "modules.h"
    {"_page", init_page}, {"builtins", NULL}, {"sys", NULL}, {NULL, NULL},
};

/* CPython has a megabyte of modules frozen into it. With these definitions the linker leaves them
 * out, and the few that are needed come in the library with all the rest. */
static const struct _frozen no_modules[1];
const struct _frozen *_PyImport_FrozenBootstrap, *PyImport_FrozenModules;
const struct _frozen *_PyImport_FrozenStdlib = no_modules, *_PyImport_FrozenTest = no_modules;
const void *_PyImport_FrozenAliases = no_modules;
int _Py_Deepfreeze_Init(void) { return 0; }
void _Py_Deepfreeze_Fini(void) {}

/* Turns a library, as scripts/freeze.py describes it, into a table of frozen modules. */
static struct _frozen *frozen_modules(char *library, int size) {
    struct _frozen *table = NULL;
    int count = 0;
    for (char *next = library; next < library + size; count++) {
        table = realloc(table, (count + 2) * sizeof *table);
        struct _frozen *entry = memset(table + count, 0, 2 * sizeof *table);
        entry->name = next;
        next += strlen(next) + 1;
        entry->is_package = *next;
        memcpy(&entry->size, next + 1, 4);
        entry->code = (unsigned char *)next + 5;
        next += 5 + entry->size;
    }
    return table;
}

/* Starts Python on the library in the buffer. Returns 0, or -1 after printing why it failed. */
EXPORT("start") int start(int size) {
    _PyImport_FrozenBootstrap = frozen_modules(buffer, size);
    library = buffer; /* the table points into it */
    buffer = NULL;

    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    Py_PreInitialize(&early);
    use_own_allocator();

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = config.write_bytecode = config.buffered_stdio = 0;
    config.use_hash_seed = config.module_search_paths_set = 1;
    PyConfig_SetString(&config, &config.home, L"/");
    config.code_debug_ranges = 0; /* columns for tracebacks are a fifth of the bytecode */
    /* Only the build has these folders, from which it makes the library. */
    wchar_t *folders[] = {L"/scripts", L"/source", L"/stdlib"};
    PyConfig_SetWideStringList(&config, &config.module_search_paths, 3, folders);
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);
    return PyRun_SimpleString("import boot");
}

/* Gets ready for the snapshot. Nothing more can be imported from the library. */
EXPORT("settle") void settle(void) {
    release(NULL, library);
    is_wiping = 0;
    _PyImport_FrozenBootstrap = no_modules;
}

/* Runs the buffer as Python, in __main__. Returns as start() does. */
EXPORT("run") int run(void) { return PyRun_SimpleString(buffer); }

/* Gives the message to __main__.receive(). Returns the size of its answer, or -1. */
EXPORT("call") int call(int size) {
    PyObject *main = PyImport_AddModule("__main__");
    PyObject *answer = PyObject_CallMethod(main, "receive", "y#", buffer, (Py_ssize_t)size);
    if (!answer || (size = PyBytes_Size(answer)) < 0) {
        PyErr_Print();
        return -1;
    }
    memcpy(reserve(size), PyBytes_AS_STRING(answer), size);
    Py_DECREF(answer);
    return size;
}
