/*
 * Everything that depends on the compiler or the processor, each with a plain C11 fallback.
 * Defining CR_PORTABLE selects the fallbacks alone.
 */
#ifndef CRI_CPU_H
#define CRI_CPU_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(CR_PORTABLE)
#define CRI_BUILTINS 1
#define CRI_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define CRI_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define CRI_NOINLINE __attribute__((noinline))
#define CRI_COLD __attribute__((cold, noinline))
#define CRI_UNROLL _Pragma("GCC unroll 8")
#else
#define CRI_BUILTINS 0
#define CRI_LIKELY(condition) (condition)
#define CRI_UNLIKELY(condition) (condition)
#define CRI_NOINLINE
#define CRI_COLD
#define CRI_UNROLL
#endif

/*
 * Forcing inlining without optimisation would only multiply the stack frames, and under the
 * sanitizers it takes minutes to compile.
 */
#if CRI_BUILTINS && defined(__OPTIMIZE__) && !defined(CRI_SANITIZED)
#define CRI_INLINE static inline __attribute__((always_inline))
#else
#define CRI_INLINE static inline
#endif

/*
 * Hot code is written once, as a CRI_INLINE function whose first parameter is a cri_cpu, and is
 * compiled for each kind of processor:
 *
 *     CRI_INLINE int work(cri_cpu cpu, int x) { ... }
 *     CRI_FAST_TARGET static int work_fast(int x) { return work(CRI_CPU_FAST, x); }
 *     int cri_work(int x) { return cri_cpu_is_fast() ? work_fast(x) : work(CRI_CPU_ANY, x); }
 *
 * Code that is not hot passes CRI_CPU_ANY. Both kinds give the same results.
 */
typedef enum {
    CRI_CPU_ANY,
    CRI_CPU_FAST, /* x86-64 with AVX2, POPCNT, BMI1 and a PEXT that is not microcoded */
} cri_cpu;

#if CRI_BUILTINS && defined(__x86_64__)
#define CRI_HAS_FAST_CPU 1
#define CRI_FAST_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define CRI_HAS_FAST_CPU 0
#define CRI_FAST_TARGET
#endif

#if CRI_BUILTINS && !defined(_WIN32)
#define CRI_HIDDEN __attribute__((visibility("hidden")))
#else
#define CRI_HIDDEN
#endif

/* Set by cri_cpu_detect, which has run by the time any position exists. */
extern CRI_HIDDEN bool cri_cpu_fast;
void cri_cpu_detect(void);

CRI_INLINE bool cri_cpu_is_fast(void)
{
    return CRI_HAS_FAST_CPU && CRI_LIKELY(cri_cpu_fast);
}

CRI_INLINE int cri_popcount(cri_cpu cpu, uint64_t bits)
{
#if CRI_BUILTINS
    /* Baseline x86-64 has no such instruction, and the builtin there is a slow library call. */
    if (cpu == CRI_CPU_FAST || !CRI_HAS_FAST_CPU)
        return __builtin_popcountll(bits);
#endif
    (void)cpu;
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    return (int)((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56);
}

/* The index of the lowest bit; there must be one. */
CRI_INLINE int cri_lowest_bit(uint64_t bits)
{
#if CRI_BUILTINS
    return __builtin_ctzll(bits);
#else
    return cri_popcount(CRI_CPU_ANY, ~bits & (bits - 1)) & 63;
#endif
}

/* The index of the highest bit; there must be one. */
CRI_INLINE int cri_highest_bit(uint64_t bits)
{
#if CRI_BUILTINS
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return cri_popcount(CRI_CPU_ANY, bits >> 1);
#endif
}

/* The bits under a mask, packed together. For CRI_CPU_FAST alone. */
CRI_INLINE uint64_t cri_pext(uint64_t bits, uint64_t mask)
{
    uint64_t packed = 0;
#if CRI_HAS_FAST_CPU
    /* The intrinsic cannot appear in a function that is also compiled for other processors;
     * volatile keeps the instruction behind the test for the processor. */
    __asm__ volatile("pextq %2, %1, %0" : "=r"(packed) : "r"(bits), "r"(mask));
#else
    for (uint64_t next = 1; mask; mask &= mask - 1, next <<= 1)
        packed |= (bits & mask & (0 - mask)) ? next : 0;
#endif
    return packed;
}

/* The bytes of text that cri_bytes_between looks at. */
enum { CRI_BLOCK_BYTES = 16 };

/* Bit n is set if byte n of a block is from `low` to `high`, which are both ASCII. */
CRI_INLINE uint32_t cri_bytes_between(const char *block, uint8_t low, uint8_t high)
{
#if CRI_HAS_FAST_CPU
    /* SSE2, which every x86-64 has. */
    typedef uint8_t bytes __attribute__((vector_size(CRI_BLOCK_BYTES)));
    typedef signed char numbers __attribute__((vector_size(CRI_BLOCK_BYTES)));
    typedef char marks __attribute__((vector_size(CRI_BLOCK_BYTES)));
    bytes text;

    __builtin_memcpy(&text, block, sizeof text);
    /* It compares only signed bytes, so the range is moved to the top of those. */
    const numbers moved = (numbers)(text + (uint8_t)(0x7F - high));
    return (uint32_t)__builtin_ia32_pmovmskb128(
        low == high ? (marks)(text == low) : (marks)(moved > (signed char)(0x7E - high + low)));
#else
    const uint64_t ones = 0x0101010101010101U;
    uint32_t found = 0;

    for (int half = 0; half < CRI_BLOCK_BYTES; half += 8) {
        const uint8_t *at = (const uint8_t *)block + half;
        const uint64_t word = at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 |
                              (uint64_t)at[3] << 24 | (uint64_t)at[4] << 32 |
                              (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
        /* With its top bit cleared, a byte carries into that bit and never into its neighbour. */
        const uint64_t ascii = word & 0x7F * ones;
        const uint64_t marks =
            (ascii + (0x80U - low) * ones) & ~(ascii + (0x7FU - high) * ones) & ~word & 0x80 * ones;

        found |= (uint32_t)((marks * 0x0002040810204081U) >> 56) << half;
    }
    return found;
#endif
}

#endif
