cmake_minimum_required(VERSION 3.16)
project(consumer C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(chessrules REQUIRED IMPORTED_TARGET chessrules>=1.0)

add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE PkgConfig::chessrules)
