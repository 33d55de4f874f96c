cmake_minimum_required(VERSION 3.16)
project(consumer C)

set(WANTED 1.0 CACHE STRING "The oldest release that will do")
find_package(chessrules ${WANTED} REQUIRED)
add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE chessrules::chessrules)

find_package(PkgConfig REQUIRED)
pkg_check_modules(found REQUIRED IMPORTED_TARGET chessrules>=1.0)
add_executable(by_pkg_config consumer.c)
target_link_libraries(by_pkg_config PRIVATE PkgConfig::found)
