/* Compiler hints that C11 has no portable words for. */
#ifndef S2DI_COMPILER_H
#define S2DI_COMPILER_H

/* Let a cold function return nothing: if a caller goes on by its result, gcc takes all that follows for cold too. */
#if defined(__GNUC__)
#define S2DI_INLINE static inline __attribute__((always_inline))
#define S2DI_NOINLINE __attribute__((noinline))
#define S2DI_COLD __attribute__((cold, noinline))
#define S2DI_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define S2DI_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define S2DI_PREFETCH(pointer, bytes_ahead) __builtin_prefetch((const char *)(pointer) + (bytes_ahead))
#define S2DI_THREAD_LOCAL _Thread_local
#else
#define S2DI_INLINE static __forceinline
#define S2DI_NOINLINE __declspec(noinline)
#define S2DI_COLD __declspec(noinline)
#define S2DI_LIKELY(condition) (condition)
#define S2DI_UNLIKELY(condition) (condition)
#define S2DI_PREFETCH(pointer, bytes_ahead) ((void)0)
#define S2DI_THREAD_LOCAL __declspec(thread)
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define S2DI_PRINTF(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#elif defined(__GNUC__)
#define S2DI_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define S2DI_PRINTF(format_index)
#endif

#define S2DI_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
