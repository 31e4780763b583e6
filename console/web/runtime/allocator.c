/* Python's small objects, packed closely, because the page carries a snapshot of them.
 *
 * CPython for WASI is built without its own allocator. The C library's gives each object a header,
 * and rounds its size up to a power of two.
 */

#include <malloc.h>

#define GRAIN 8
#define LARGEST 256
#define PAGE (1 << 16) /* of WebAssembly. Each holds blocks of one size. */

static unsigned char grains_in_page[1 << 16]; /* 0 if the page is the C library's */
static struct { void **freed; char *fresh, *end; } classes[LARGEST / GRAIN + 1];
static int is_wiping = 1; /* until the snapshot, in which zeros take no room */

static void *allocate(void *context, size_t size) {
    if (size > LARGEST) return malloc(size);
    int grains = size ? (size + GRAIN - 1) / GRAIN : 1;
    __auto_type class = &classes[grains];
    void **block = class->freed;
    if (block) {
        class->freed = *block;
        return block;
    }
    if (class->end - class->fresh < grains * GRAIN) {
        size_t page = __builtin_wasm_memory_grow(0, 1);
        if (page == SIZE_MAX) return NULL;
        grains_in_page[page] = grains;
        class->fresh = (char *)(page * PAGE);
        class->end = class->fresh + PAGE;
    }
    class->fresh += grains * GRAIN;
    return class->fresh - grains * GRAIN;
}

static size_t room_in(void *block) {
    int grains = grains_in_page[(size_t)block / PAGE];
    return grains ? grains * GRAIN : malloc_usable_size(block);
}

static void release(void *context, void *block) {
    if (!block) return;
    if (is_wiping) explicit_bzero(block, room_in(block));
    int grains = grains_in_page[(size_t)block / PAGE];
    if (!grains) return free(block);
    *(void **)block = classes[grains].freed;
    classes[grains].freed = block;
}

/* Python has checked that the product does not overflow. */
static void *allocate_zeros(void *context, size_t count, size_t size) {
    void *block = allocate(context, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

static void *reallocate(void *context, void *old, size_t size) {
    if (!old) return allocate(context, size);
    size_t room = room_in(old);
    if (room > LARGEST && size > LARGEST && !is_wiping) return realloc(old, size);
    void *new = allocate(context, size);
    if (new) {
        memcpy(new, old, size < room ? size : room);
        release(context, old);
    }
    return new;
}

static void use_own_allocator(void) {
    PyMemAllocatorEx own = {NULL, allocate, allocate_zeros, reallocate, release};
    PyMem_SetAllocator(PYMEM_DOMAIN_MEM, &own);
    PyMem_SetAllocator(PYMEM_DOMAIN_OBJ, &own);
}
