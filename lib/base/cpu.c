#include "cpu.h"

bool cri_cpu_fast;

#if CRI_HAS_FAST_CPU
#include <cpuid.h>

static bool system_saves_vector_registers(void)
{
    unsigned low = 0;
    unsigned high = 0;

    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return (low & 6) == 6;
}

void cri_cpu_detect(void)
{
    enum { VENDOR_AMD = 0x68747541, VENDOR_HYGON = 0x6F677948, FAMILY_ZEN_3 = 0x19 };
    const unsigned basic = bit_POPCNT | bit_OSXSAVE | bit_AVX;
    const unsigned extended = bit_BMI | bit_BMI2 | bit_AVX2;
    unsigned a = 0, b = 0, c = 0, d = 0;

    __cpuid(0, a, b, c, d);
    if (a < 7)
        return;
    const bool amd_design = b == VENDOR_AMD || b == VENDOR_HYGON;

    __cpuid(1, a, b, c, d);
    if ((c & basic) != basic || !system_saves_vector_registers())
        return;
    /* Before Zen 3, AMD runs PEXT in microcode, slower than the portable lookup. */
    if (amd_design && ((a >> 8) & 0xF) + ((a >> 20) & 0xFF) < FAMILY_ZEN_3)
        return;

    __cpuid_count(7, 0, a, b, c, d);
    cri_cpu_fast = (b & extended) == extended;
}
#else
void cri_cpu_detect(void)
{
}
#endif
