"""The video hardware: it draws into RAM as the draw state in RAM says, and knows no Lua."""
